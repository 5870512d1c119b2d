"""A push service on loopback, and browsers that decrypt what it is sent."""

import ipaddress
import json
import os
import ssl
from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import jwt
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives import serialization as forms
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

CURVE = ec.SECP256R1()
HANG_UP = 0


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


class Browser:
    """One subscription. It decrypts as RFC 8291 says, sharing no code with the sender."""

    def __init__(self, endpoint):
        self.endpoint, self.key, self.auth = (
            endpoint,
            ec.generate_private_key(CURVE),
            os.urandom(16),
        )
        self.point = self.key.public_key().public_bytes(
            forms.Encoding.X962, forms.PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": encoded(self.point), "auth": encoded(self.auth)}
        self.subscription = {"endpoint": endpoint, "keys": keys}
        #: Every request's headers and body, and what to answer to the next ones.
        self.requests, self.answers = [], []
        self.shown = []

    def decrypt(self, body):
        def derive(secret, salt, info, length):
            return HKDF(hashes.SHA256(), length, salt, info).derive(secret)

        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self.key.exchange(
            ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, sender)
        )
        secret = derive(shared, self.auth, b"WebPush: info\0" + self.point + sender, 32)
        key = derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = derive(secret, salt, b"Content-Encoding: nonce\0", 12)
        return json.loads(AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")[:-1])

    @property
    def titles(self):
        return [note["title"] for note in self.shown]


class PushService(ThreadingHTTPServer):
    """HTTPS, with a certificate that a client trusts through `SSL_CERT_FILE`."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.certificate = write_certificate(folder / "push.pem")
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.host, self.browsers = f"127.0.0.1:{self.server_port}", {}
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def new_browser(self):
        path = f"/push/{len(self.browsers)}"
        self.browsers[path] = Browser(f"https://{self.host}{path}")
        return self.browsers[path]

    def signer_of(self, headers):
        """The public key that signed a request for this service, and its claims."""
        token, key = (part[2:] for part in headers["Authorization"].split()[1].split(","))
        public = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, urlsafe_b64decode(key + "=="))
        return key, jwt.decode(token, public, ["ES256"], audience=f"https://{self.host}")

    def stop(self):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        browser = self.server.browsers[self.path]
        body = self.rfile.read(int(self.headers["Content-Length"]))
        browser.requests.append((self.headers, body))
        status, headers = browser.answers.pop(0) if browser.answers else (201, {})
        if status in (201, HANG_UP):
            browser.shown.append(browser.decrypt(body))
        if status != HANG_UP:
            self.send_response(status)
            for name, value in {"Content-Length": "0", **headers}.items():
                self.send_header(name, value)
            self.end_headers()

    def log_message(self, *_):
        pass


def write_certificate(path):
    key = ec.generate_private_key(CURVE)
    name = x509.Name.from_rfc4514_string("CN=push")
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    life = datetime(2000, 1, 1, tzinfo=UTC), datetime(2999, 1, 1, tzinfo=UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, *life)
    certificate = builder.add_extension(address, critical=False).sign(key, hashes.SHA256())
    private = key.private_bytes(forms.Encoding.PEM, forms.PrivateFormat.PKCS8, forms.NoEncryption())
    path.write_bytes(certificate.public_bytes(forms.Encoding.PEM) + private)
    return path
