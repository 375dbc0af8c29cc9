"""A script that installs conda-forge's Firefox and geckodriver: install_firefox.py PREFIX."""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from rattler import Gateway, VirtualPackage, install, solve

PACKAGES = ["firefox 157.*", "geckodriver"]


async def main(prefix):
    with TemporaryDirectory() as scratch:
        gateway = Gateway(cache_dir=Path(scratch, "index"))
        records = await solve(
            ["conda-forge"], PACKAGES, gateway=gateway, virtual_packages=VirtualPackage.detect()
        )
        await install(records, prefix, cache_dir=Path(scratch, "packages"), show_progress=False)
    (prefix / "complete").touch()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]).resolve()))
    os._exit(0)  # rattler's threads may still call into an interpreter that is shutting down
