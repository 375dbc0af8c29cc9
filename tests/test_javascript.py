"""`tsc` checks only a file that asks for it, so every file that is not excused in biome.jsonc must ask."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def excused():
    for folder, names in re.findall(
        r'"!(service/\S+)/\{?([\w,]+)\}?\.js"', (ROOT / "biome.jsonc").read_text()
    ):
        yield from (ROOT / folder / f"{name}.js" for name in names.split(","))


def test_all_new_javascript_is_type_checked():
    source = {file for folder in ("service", "api-spec/sdk") for file in (ROOT / folder).rglob("*.js")}
    own = {file for file in source if not {"vendor", "node_modules"} & set(file.parts)}
    assert [file for file in own - set(excused()) if not file.read_text().startswith("// @ts-check")] == []


def test_a_file_that_is_gone_is_not_excused():
    assert [file for file in excused() if not file.exists()] == []
