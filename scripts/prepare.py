"""Finds or installs the programs that the checks need: `prepare.py chromium firefox`."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.helpers import chromium, programs

OLDEST_NODE = 18
NODE_HOME = Path(sys.prefix) / "node"
FONTS = ("fonts-dejavu-core", "fonts-liberation")


@dataclass(frozen=True)
class Need:
    is_met: Callable[[], object]
    debian_packages: tuple[str, ...]
    advice: str
    last_resort: tuple[str | Path, ...] = ()
    """A command to run if Debian's packages could not be had, or were not enough."""
    only_unpacked: bool = False
    """For a server, which Debian would start on every address as it installs it."""


def run(*command: str | Path) -> None:
    if shutil.which(command[0]):
        print("+", *command, flush=True)
        subprocess.run(command, check=False)


def from_debian(packages: set[str]) -> None:
    """Only as root, as on a CI machine: nobody is asked for a password."""
    if packages and shutil.which("apt-get") and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *sorted(packages))


def unpack_from_debian(packages: set[str]) -> None:
    if not (packages and shutil.which("apt-get")):
        return
    if os.geteuid() == 0:
        run("apt-get", "update", "-qq")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        run("apt-get", "download", "-qq", "-o", "APT::Sandbox::User=root", *sorted(packages))
        for package in Path(folder).glob("*.deb"):
            run("dpkg-deb", "--extract", package, programs.DEBIAN_HOME)


def from_conda_forge(name: str) -> tuple[str | Path, ...]:
    prefix = programs.CONDA_HOME / name
    return "micromamba", "create", "-y", "-q", "--prefix", prefix, "--channel", "conda-forge", name


def installed(*names: str) -> Callable[[], bool]:
    return lambda: all(map(programs.find, names))


def chromium_starts() -> bool:
    with sync_playwright() as playwright:
        try:
            chromium.launch(playwright).close()
        except Error:
            return False
    return True


def node_starts() -> bool:
    if not (node := shutil.which("node")) or not shutil.which("npm"):
        return False
    version = subprocess.check_output([node, "--version"], text=True)
    return int(version.lstrip("v").partition(".")[0]) >= OLDEST_NODE


NEEDS = {
    "node": Need(
        node_starts,
        ("nodejs", "npm"),
        f"Checking the browser client needs Node {OLDEST_NODE} or later, with npm.",
        (sys.executable, "-m", "nodeenv", "--node=lts", "--force", NODE_HOME),
    ),
    "chromium": Need(
        chromium_starts,
        ("chromium", chromium.SHELL, *FONTS),
        "The browser tests need Chromium. Install it, or set CHROMIUM to its path.",
        (sys.executable, "-m", "playwright", "install", "chromium"),
    ),
    "webkit": Need(
        installed("WebKitWebDriver", "Xvfb"),
        ("webkit2gtk-driver", "xvfb", *FONTS),
        "The WebKit tests need Linux, with WebKitGTK's WebKitWebDriver and Xvfb.",
    ),
    "firefox": Need(
        installed("firefox", "geckodriver"),
        ("firefox-esr", *FONTS),
        "The Firefox tests need firefox and geckodriver on the PATH. "
        "With micromamba installed, geckodriver is fetched for you.",
        from_conda_forge("geckodriver"),
    ),
    "actionlint": Need(
        installed("actionlint"),
        (),
        "Checking the workflows needs actionlint on the PATH, or micromamba to fetch it.",
        from_conda_forge("actionlint"),
    ),
    "wine": Need(
        installed("wine", "micromamba"),
        ("wine", "wine64"),
        "The Windows tests need Wine, and micromamba to fetch a Python for Windows.",
    ),
    "namespaces": Need(
        installed("ip"),
        ("iproute2",),
        "The Wi-Fi tests need Linux, with iproute2's `ip`.",
    ),
    "postgresql": Need(
        installed("initdb", "postgres"),
        ("postgresql",),
        "The tests of several nodes need PostgreSQL's initdb and postgres on the PATH. "
        "With micromamba installed, they are fetched for you.",
        from_conda_forge("postgresql"),
    ),
    "compose": Need(
        installed("docker-compose"),
        (),
        "Checking compose.yaml needs docker-compose on the PATH, or micromamba to fetch it.",
        from_conda_forge("docker-compose"),
    ),
    "caddy": Need(
        installed("caddy"),
        ("caddy",),
        "The tests of hosting need Caddy 2.6 or later on the PATH, or micromamba to fetch it.",
        from_conda_forge("caddy"),
        only_unpacked=True,
    ),
    "nginx": Need(
        installed("nginx"),
        ("nginx",),
        "The tests of hosting need nginx on the PATH, or micromamba to fetch it.",
        from_conda_forge("nginx"),
        only_unpacked=True,
    ),
}


def packages_of(needs: list[Need], only_unpacked: bool) -> set[str]:
    alike = [need for need in needs if need.only_unpacked == only_unpacked]
    return {package for need in alike for package in need.debian_packages}


def unmet(needs: list[Need]) -> list[Need]:
    return [need for need in needs if not need.is_met()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=NEEDS)
    needs = unmet([NEEDS[name] for name in parser.parse_args().names])
    from_debian(packages_of(needs, only_unpacked=False))
    unpack_from_debian(packages_of(needs, only_unpacked=True))
    needs = unmet(needs)
    for need in needs:
        if need.last_resort:
            run(*need.last_resort)
    if needs := unmet(needs):
        sys.exit("\n".join(need.advice for need in needs))


if __name__ == "__main__":
    main()
