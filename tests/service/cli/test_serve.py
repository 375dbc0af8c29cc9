"""`raspisnoy serve` and `raspisnoy demo`, as an operator meets them."""

import fcntl
import json
import re
import shutil
import socket
import subprocess
from itertools import accumulate
from types import SimpleNamespace

import httpx
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.service.server.workers import serve_with, workers_of
from tests.serving import SHORT, Service, environment, eventually, raspisnoy


def one_line(result):
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    return result.stderr


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def test_an_occupied_port_gives_one_clear_line(service):
    assert "already in use" in one_line(
        raspisnoy("serve", port=service.port, database_url=service.database_url)
    )


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://u:hunter2@127.0.0.1/x", "must look like postgresql://"),
        ("postgresql://u:hunter2@127.0.0.1:{port}/x", "Connection refused"),
        ("postgresql://u:hunter2%zz@127.0.0.1:{port}/x", "cannot be read"),
    ],
)
def test_a_wrong_database_url_gives_one_clear_line_without_its_password(url, cause):
    line = one_line(raspisnoy("serve", "--port", 0, "--database-url", url.format(port=free_port())))
    assert cause in line
    assert "hunter2" not in line


def test_a_data_directory_in_use_gives_one_clear_line(tmp_path):
    with Service(None, tmp_path, data_dir=tmp_path / "data") as service:
        assert "in use" in one_line(raspisnoy("serve", "--port", 0, "--data-dir", tmp_path / "data"))
        assert f"{service.url}/docs" in service.error_file.read_text()
        assert service.http.get("/readyz").status_code == 200
        family = psutil.Process(service.process.pid).children(recursive=True)
    assert service.process.returncode == 0
    assert family
    assert not psutil.wait_procs(family, 20)[1]


@pytest.mark.parametrize(
    "setting",
    [
        {"rate_limit": "fast"},
        {"pool_size": 0},
        {"trusted_proxies": "*"},
        {"create_keys": ","},
        {"cors_origins": "example.com"},
        {"listen_url": "nonsense"},
        {"listen_url": "postgresql://h:port/x"},
    ],
    ids=str,
)
def test_a_wrong_setting_is_named(service, setting):
    line = one_line(raspisnoy("serve", port=0, database_url=service.database_url, **setting))
    assert f"RASPISNOY_{next(iter(setting)).upper()}" in line


def test_two_databases_at_once_are_refused(tmp_path):
    assert "not both" in one_line(
        raspisnoy("serve", "--database-url", "postgresql://", "--data-dir", tmp_path)
    )


def samples(service):
    families = text_string_to_metric_families(service.http.get("/metrics").text)
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


def test_workers_share_their_metrics_are_replaced_and_die_with_their_supervisor(start_service):
    service = start_service(workers=2)
    service.http.headers["Connection"] = "close"
    table, served_by = service.create(3, rules=SHORT), set()
    moves = table.play()["move"]
    refusals = 0
    while len(served_by) < 2 or refusals < 10:
        served_by.add(table.join("late").headers["x-request-id"].split("-")[0])
        refusals += 1
        assert refusals < 2000
    for _ in range(4):
        seen = samples(service)
        assert seen["raspisnoy_moves_total", "player"] == moves
        assert seen["raspisnoy_refusals_total", "table_full"] == refusals
        assert seen["raspisnoy_request_seconds_count", "send_command"] == moves
    assert table.id not in service.http.get("/metrics").text

    victim, _ = workers_of(service.process.pid)
    victim.kill()
    eventually(lambda: any(line["event"] == "worker_died" for line in service.log()))
    survivors = eventually(lambda: len(found := workers_of(service.process.pid)) == 2 and found)
    assert table.view()["status"] == "finished"
    service.kill()
    assert not psutil.wait_procs(survivors, 30)[1]
    with pytest.raises(httpx.ConnectError):
        httpx.get(service.url, trust_env=False)


def test_metrics_and_new_workers_outlive_the_loss_of_the_metrics_folder(start_service, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    service = start_service(workers=2)
    service.http.headers["Connection"] = "close"
    [folder] = tmp_path.glob("raspisnoy-metrics-*")
    victim, _ = workers_of(service.process.pid)
    shutil.rmtree(folder)
    assert service.http.get("/metrics").status_code == 200
    shutil.rmtree(folder, ignore_errors=True)
    victim.kill()
    eventually(
        lambda: len(list(folder.glob("gauge_*"))) == 2 and not list(folder.glob(f"gauge_*_{victim.pid}.db")),
        90,
    )
    moves = service.create(3, rules=SHORT).play()["move"]
    assert samples(service)["raspisnoy_moves_total", "player"] == moves
    assert [line["event"] for line in service.log() if line["level"] == "error"] == ["worker_died"]


def test_the_only_worker_is_replaced_too_and_a_request_meanwhile_waits_for_the_new_one(start_service):
    service = start_service()
    service.http.headers["Connection"] = "close"
    table = service.create(3)
    [victim] = workers_of(service.process.pid)
    victim.kill()
    eventually(lambda: any(line["event"] == "worker_died" for line in service.log()))
    assert table.play(1)["move"] == 1
    assert service.stop() == 0


def test_a_log_that_nobody_reads_costs_lines_which_are_counted_and_nothing_else(database_url, tmp_path):
    command = serve_with(tmp_path, "output", MAX_WAITING=4)
    variables = environment(database_url=database_url, port=0)
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            fcntl.fcntl(process.stdout, fcntl.F_SETPIPE_SZ, 4096)
            url = re.search(r"http://\S+", process.stderr.readline().decode())[0]
            service = SimpleNamespace(http=httpx.Client(base_url=url, trust_env=False, timeout=30))

            def overflow():
                before = samples(service)["raspisnoy_log_lines_dropped_total",]
                assert all(service.http.get("/healthz").is_success for _ in range(100))
                assert samples(service)["raspisnoy_log_lines_dropped_total",] >= before + 50

            overflow()
            # So short a queue may drop a line or two before the pipe is full, and tell of those first.
            lines = map(json.loads, process.stdout)
            told = accumulate(line["count"] for line in lines if line["event"] == "log_lines_dropped")
            assert any(total >= 50 for total in told)
            overflow()
            process.terminate()
            assert process.wait(30) == 0
        finally:
            process.kill()


def test_the_demo_plays_a_whole_game_on_a_running_service(service):
    demo = raspisnoy("demo", "--url", service.url)
    assert "36 rounds, 1,120 moves. Winner: " in demo.stdout
    game, token = re.search(r"The game is (\w+), and its watch token (\S+)", demo.stdout).groups()
    totals = service.request("GET", f"/v1/games/{game}/scores", token).json()["totals"]
    last_row = next(line for line in demo.stdout.splitlines() if line.startswith(" 36 "))
    assert [float(total.replace("−", "-")) for total in re.findall(r"-/\d +(\S+)", last_row)] == totals


def test_the_demo_says_when_there_is_no_service():
    assert "refused" in one_line(raspisnoy("demo", "--url", f"http://127.0.0.1:{free_port()}"))
