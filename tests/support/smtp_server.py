"""A real mail server on loopback, which misbehaves as it is told.

usage: smtp_server.py FOLDER [--login USER PASSWORD]

It prints its port, writes each mail to FOLDER/NUMBER-RECIPIENT.eml and each greeting and login to FOLDER/log, and stops
when its input closes. It hangs up on an address for which FOLDER has a file `drop-ADDRESS`. A file named for a command
(`AUTH`, `MAIL`, `RCPT` or `DATA`), or `RCPT-ADDRESS`, holds the reply with which that is refused. With a file
`oauth-only` it takes no password, and with `smtputf8` it takes any address. With a login it demands STARTTLS, using
FOLDER/certificate.pem and FOLDER/key.pem.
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

    def log(self, line: str) -> None:
        with (self.folder / "log").open("a") as log:
            print(line, file=log)

    def refusal(self, name: str) -> str | None:
        path = self.folder / name
        return path.read_text() if path.exists() else None

    async def handle_EHLO(
        self, _server: SMTP, session: Session, _envelope: Envelope, name: str, replies: list[str]
    ) -> list[str]:
        session.host_name = name
        self.log(f"EHLO {name}")
        if (self.folder / "oauth-only").exists():
            return ["250-AUTH XOAUTH2" if "AUTH" in reply else reply for reply in replies]
        return replies

    async def handle_MAIL(
        self, _server: SMTP, _session: Session, envelope: Envelope, address: str, _options: list[str]
    ) -> str:
        if refusal := self.refusal("MAIL"):
            return refusal
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(
        self, _server: SMTP, _session: Session, envelope: Envelope, address: str, _options: list[str]
    ) -> str:
        if refusal := self.refusal("RCPT") or self.refusal(f"RCPT-{address}"):
            return refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server: SMTP, _session: Session, envelope: Envelope) -> str:
        address = envelope.rcpt_tos[0]
        if (self.folder / f"drop-{address}").exists() and server.transport is not None:
            server.transport.close()
            return "451 Gone"
        if refusal := self.refusal("DATA"):
            return refusal
        self.count += 1
        (self.folder / f"{self.count:03}-{address}.eml").write_bytes(envelope.original_content or b"")
        return "250 OK"

    def check_login(
        self, _server: SMTP, _session: Session, _envelope: Envelope, _mechanism: str, given: object
    ) -> AuthResult:
        self.log("AUTH")
        if refusal := self.refusal("AUTH"):
            return AuthResult(success=False, handled=False, message=refusal)
        is_right = isinstance(given, LoginPassword) and [given.login.decode(), given.password.decode()] == self.login
        return AuthResult(success=is_right, handled=False)

    def answer(self) -> SMTP:
        if self.login is None:
            return SMTP(self, hostname="localhost", enable_SMTPUTF8=(self.folder / "smtputf8").exists())
        if not (self.folder / "certificate.pem").exists():
            return SMTP(self, hostname="localhost", auth_required=True, auth_require_tls=False, authenticator=self.check_login)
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
