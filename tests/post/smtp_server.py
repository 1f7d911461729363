"""A real mail server on loopback, which misbehaves as it is told.

usage: smtp_server.py FOLDER [--login USER PASSWORD]

It prints its port, writes each mail to FOLDER/NUMBER-RECIPIENT.eml, and stops when its input closes. It refuses an
address for which FOLDER has a file `refuse-ADDRESS`, and hangs up on one with a file `drop-ADDRESS`. With a login it
demands STARTTLS, using FOLDER/certificate.pem and FOLDER/key.pem.
"""

import argparse
import asyncio
import ssl
import sys
from pathlib import Path

from aiosmtpd.smtp import SMTP, AuthResult, Envelope, LoginPassword, Session


class PostOffice:
    def __init__(self, folder: Path, login: list[str] | None) -> None:
        self.folder = folder
        self.login = login
        self.count = 0

    async def handle_RCPT(
        self, _server: SMTP, _session: Session, envelope: Envelope, address: str, _options: list[str]
    ) -> str:
        if (self.folder / f"refuse-{address}").exists():
            return "550 5.1.1 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server: SMTP, _session: Session, envelope: Envelope) -> str:
        address = envelope.rcpt_tos[0]
        if (self.folder / f"drop-{address}").exists() and server.transport is not None:
            server.transport.close()
            return "451 Gone"
        self.count += 1
        (self.folder / f"{self.count:03}-{address}.eml").write_bytes(envelope.original_content or b"")
        return "250 OK"

    def check_login(
        self, _server: SMTP, _session: Session, _envelope: Envelope, _mechanism: str, given: object
    ) -> AuthResult:
        is_right = isinstance(given, LoginPassword) and [given.login.decode(), given.password.decode()] == self.login
        return AuthResult(success=is_right, handled=False)

    def answer(self) -> SMTP:
        if self.login is None:
            return SMTP(self, hostname="localhost")
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.folder / "certificate.pem", self.folder / "key.pem")
        return SMTP(
            self,
            hostname="localhost",
            tls_context=tls,
            require_starttls=True,
            auth_required=True,
            authenticator=self.check_login,
        )


async def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("--login", nargs=2)
    arguments = parser.parse_args()
    loop = asyncio.get_running_loop()
    server = await loop.create_server(PostOffice(arguments.folder, arguments.login).answer, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await loop.run_in_executor(None, sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(main())
