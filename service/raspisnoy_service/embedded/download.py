"""A script that installs PostgreSQL from conda-forge: download.py MAJOR PREFIX. It prints why it failed."""

import asyncio
import os
import shutil
import sys
from pathlib import Path

from rattler import Gateway, VirtualPackage, install, solve


async def download(major: int, prefix: Path) -> None:
    scratch = prefix / "downloads"
    records = await solve(
        ["conda-forge"],
        [f"postgresql {major}.*"],
        gateway=Gateway(cache_dir=scratch / "index"),
        virtual_packages=VirtualPackage.detect(),
    )
    await install(records, prefix, cache_dir=scratch / "packages", show_progress=True)
    shutil.rmtree(scratch)
    os.sync()


if __name__ == "__main__":
    status = 0
    try:
        asyncio.run(download(int(sys.argv[1]), Path(sys.argv[2])))
    except (Exception, KeyboardInterrupt) as error:
        print(error, flush=True)
        status = 1
    os._exit(status)  # rattler's threads may still call into an interpreter that is shutting down
