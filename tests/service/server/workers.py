"""Reaching a service's workers, which are children of the process that was started."""

import sys

import psutil


def workers_of(pid):
    return [each for each in psutil.Process(pid).children() if "spawn_main" in str(each.cmdline())]


def serve_with(folder, module, **constants):
    """The command for a service in whose `module` these constants differ. Each worker runs the script's top again."""
    script = folder / "serve.py"
    script.write_text(
        f"import raspisnoy_service.{module} as module, raspisnoy_service.cli as cli\n"
        f"vars(module).update({constants!r})\n"
        "if __name__ == '__main__': cli.main()\n"
    )
    return [sys.executable, script, "serve"]
