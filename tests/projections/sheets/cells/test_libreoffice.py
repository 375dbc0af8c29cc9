"""Files that a real LibreOffice saved. `python -m tests.projections.sheets.test_libreoffice` saves them anew."""

import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.projections.sheets.paper import as_xlsx, assert_reads_as, compact, full, game
from tests.projections.sheets.reading.test_habits import with_formulas

SAVED = Path(__file__).parent / "libreoffice"
# The separator, the quote and the character set: Windows-1251 or UTF-8.
SETTINGS = {"ru": ("ru-RU", "59,34,34"), "en": ("en-US", "44,34,76")}
LOCALE = """<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale"><value>{}</value></prop></item></oor:items>"""
FILES = [
    f"{layout}-{language}.{format}"
    for layout, format in (("formulas", "csv"), ("formulas", "xlsx"), ("pairs", "csv"))
    for language in SETTINGS
]


@pytest.mark.parametrize("name", FILES)
def test_a_file_saved_by_libreoffice_reads_as_the_game(name):
    assert_reads_as((SAVED / name).read_bytes(), game())


def save(name):
    layout, language, format = name.replace("-", ".").split(".")
    locale, csv_options = SETTINGS[language]
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, f"{layout}-{language}.xlsx")
        source.write_bytes(as_xlsx(with_formulas(full(game())) if layout == "formulas" else compact(game())))
        Path(folder, "user").mkdir()
        Path(folder, "user/registrymodifications.xcu").write_text(LOCALE.format(locale))
        kind = f"csv:Text - txt - csv (StarCalc):{csv_options}" if format == "csv" else format
        options = [f"-env:UserInstallation=file://{folder}", "--headless", "--convert-to", kind]
        subprocess.run(["soffice", *options, "--outdir", SAVED, source], check=True)


if __name__ == "__main__":
    for each in FILES:
        save(each)
