"""Answers plain HTTP and TLS on one port. The certificate is signed by nobody, and the exam checks that apps refuse it."""

import datetime
import socket
import ssl
import tempfile
from contextlib import suppress
from functools import cache
from ipaddress import ip_address

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from werkzeug.serving import WSGIRequestHandler

TLS_HANDSHAKE = b"\x16"


@cache
def untrusted_context() -> ssl.SSLContext:
    key, now, day = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC), datetime.timedelta(1)
    name = x509.Name.from_rfc4514_string("CN=127.0.0.1")
    builder = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), now - day, now + 30 * day
    )
    names = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1")), x509.DNSName("localhost")])
    certificate = builder.add_extension(names, critical=False).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with tempfile.NamedTemporaryFile() as file:
        file.write(key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()))
        file.write(certificate.public_bytes(pem))
        file.flush()
        context.load_cert_chain(file.name)
    return context


class Handler(WSGIRequestHandler):
    def setup(self) -> None:
        if self.request.recv(1, socket.MSG_PEEK) == TLS_HANDSHAKE:
            self.request = untrusted_context().wrap_socket(
                self.request, server_side=True, do_handshake_on_connect=False
            )
        super().setup()

    def make_environ(self) -> dict[str, object]:
        scheme = "https" if isinstance(self.request, ssl.SSLSocket) else "http"
        return super().make_environ() | {"wsgi.url_scheme": scheme}

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """The exam makes about a thousand requests, and GET /requests lists the others."""

    def handle(self) -> None:
        # An app that refuses the certificate does what it should.
        with suppress(ssl.SSLError):
            super().handle()
