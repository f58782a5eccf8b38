"""The real Caddy and nginx, on the project's own recipes, with only the addresses changed.

They listen on loopback, have no admin port, and ask nobody for a certificate.
"""

import os
import re
import socket
import ssl
import subprocess
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from . import programs

ROOT = Path(__file__).parents[2]
PATIENCE = 60
SITE, SERVER = "games.example.org", "127.0.0.1:8642"
"""What the manual's recipes call the proxy and the server."""


def _manual() -> str:
    return (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")


def recipe(language: str) -> str:
    [text] = re.findall(rf"^```{language}\n(.*?)^```", _manual(), re.M | re.S)
    return text


def under_a_path(proxy: str, text: str) -> str:
    """With the change that the manual's table gives, for /games."""
    [(old, new)] = re.findall(rf"^\| {proxy} \| `(.+)` \| `(.+)` \|$", _manual(), re.M)
    assert old in text
    return text.replace(old, new)


def free_port() -> int:
    """A connection that has just ended on it keeps Linux from giving it to another test."""
    with (
        socket.create_server(("127.0.0.1", 0)) as free,
        socket.create_connection(free.getsockname()),
    ):
        free.accept()[0].close()
        return free.getsockname()[1]


class ReverseProxy:
    CERTIFICATE: str
    """The file in its folder that a client must trust."""

    def __init__(self, tls: bool) -> None:
        self.port, self.tls = free_port(), tls
        self.url = f"https://localhost:{self.port}" if tls else f"http://127.0.0.1:{self.port}"

    def __enter__(self) -> Self:
        self._temporary = tempfile.TemporaryDirectory(prefix="dragontable-proxy-")
        self.folder = Path(self._temporary.name)
        self.certificate = self.folder / self.CERTIFICATE
        (name, *flags), variables = self._configure()
        program = programs.find(name)
        assert program, f"{name} is missing: run scripts/prepare.py {name}"
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [program, *flags], env=os.environ | variables, stdout=log, stderr=log
            )
        give_up = time.monotonic() + PATIENCE
        while not self._answers():
            if self.process.poll() is not None or time.monotonic() > give_up:
                said = self.log()
                self.__exit__()
                raise RuntimeError(f"{name} did not start:\n{said}")
            time.sleep(0.05)
        return self

    def __exit__(self, *_error: object) -> None:
        self.process.kill()
        self.process.wait()
        self._temporary.cleanup()

    def log(self) -> str:
        return (self.folder / "log").read_text()

    def trust(self) -> ssl.SSLContext:
        return ssl.create_default_context(cafile=self.certificate)

    def _configure(self) -> tuple[list[str | Path], dict[str, str]]:
        """Writes its files, and gives its command and environment."""
        raise NotImplementedError

    def _answers(self) -> bool:
        try:
            with socket.create_connection(("127.0.0.1", self.port), PATIENCE) as link:
                if self.tls:
                    self.trust().wrap_socket(link, server_hostname="localhost").close()
        except OSError:
            return False
        return True


class Caddy(ReverseProxy):
    """deploy/Caddyfile before the nodes on these ports, unless another `recipe` is given."""

    CERTIFICATE = "caddy/pki/authorities/local/root.crt"

    def __init__(self, ports: Iterable[int], recipe: str | None = None, tls: bool = False) -> None:
        super().__init__(tls)
        self._nodes = " ".join(f"127.0.0.1:{port}" for port in ports)
        self._recipe = recipe or (ROOT / "deploy" / "Caddyfile").read_text(encoding="utf-8")

    def _configure(self) -> tuple[list[str | Path], dict[str, str]]:
        confined = """{
            admin off
            default_bind 127.0.0.1
            auto_https disable_redirects
            local_certs
            skip_install_trust
            ocsp_stapling off
            servers {
                protocols h1 h2
            }
        """
        text = self._recipe.replace(SITE, self.url).replace(SERVER, self._nodes)
        text, has_options = re.subn(r"^\{$", confined, text, count=1, flags=re.M)
        (file := self.folder / "Caddyfile").write_text(
            text if has_options else f"{confined}}}\n{text}"
        )
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        addresses = {"DRAGONTABLE_SITE": self.url, "DRAGONTABLE_NODES": self._nodes}
        return ["caddy", "run", "--config", file], homes | addresses


class Nginx(ReverseProxy):
    """The `recipe` in a `server` block with TLS, and with both logs on, as Debian has them."""

    CERTIFICATE = "certificate.pem"

    def __init__(self, port: int, recipe: str) -> None:
        super().__init__(tls=True)
        self._recipe = recipe.replace(SERVER, f"127.0.0.1:{port}")

    def _configure(self) -> tuple[list[str | Path], dict[str, str]]:
        make = """openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1
            -subj /CN=localhost -addext subjectAltName=DNS:localhost
            -keyout key.pem -out certificate.pem"""
        subprocess.run(make.split(), cwd=self.folder, check=True, capture_output=True)
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        (self.folder / "nginx.conf").write_text(f"""
            daemon off;
            master_process off;
            user root;  # It starts no worker, but looks up the user, and the default may not exist.
            pid pid;
            error_log stderr;
            events {{}}
            http {{
                access_log log;
                {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
                server {{
                    listen 127.0.0.1:{self.port} ssl;
                    ssl_certificate certificate.pem;
                    ssl_certificate_key key.pem;
                    {self._recipe}
                }}
            }}""")
        return ["nginx", "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"], {}
