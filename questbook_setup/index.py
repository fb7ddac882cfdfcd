"""Tells uv where the user's pip would look for libraries, which uv does not read for itself."""

from ast import literal_eval
from pathlib import Path

# Each overrides those before it.
SECTIONS = ("global", "install", ":env:")
UV_VARIABLES = {
    "index-url": "UV_DEFAULT_INDEX",
    "extra-index-url": "UV_INDEX",
    "trusted-host": "UV_INSECURE_HOST",
    "cert": "SSL_CERT_FILE",
    "client-cert": "SSL_CLIENT_CERT",
}
YES = ("1", "true", "yes", "on", "y", "t")


class PipSettings:
    def __init__(self, listing: str) -> None:
        """`listing` is what `pip config list` printed."""
        self.values: dict[str, str] = {}
        for section in SECTIONS:
            for line in listing.splitlines():
                key, _, quoted = line.partition("=")
                if key.startswith(f"{section}.") and (value := literal_eval(quoted).strip()):
                    self.values[key.removeprefix(f"{section}.")] = value

    @property
    def no_index(self) -> bool:
        return self.values.get("no-index", "").lower() in YES

    def uv_options(self) -> list[str]:
        # Like pip, look in every index, and trust a school's certificate if the system does.
        options = ["--index-strategy=unsafe-best-match", "--system-certs"]
        if self.no_index:
            options.append("--no-index")
        for link in self.values.get("find-links", "").split():
            folder = Path(link).expanduser()
            if "://" in link:
                options.append(f"--find-links={link}")
            elif folder.exists():
                # pip passes over a folder that is not there, and uv would stop.
                options.append(f"--find-links={folder.resolve().as_uri()}")
        return options

    def uv_variables(self) -> dict[str, str]:
        """These are not options, as an address may hold a password, and other users can read options."""
        variables = {}
        for setting, variable in UV_VARIABLES.items():
            if setting in self.values:
                variables[variable] = " ".join(self.values[setting].splitlines())
        if timeout := self.values.get("timeout") or self.values.get("default-timeout"):
            variables["UV_HTTP_TIMEOUT"] = str(max(1, round(float(timeout))))
        if proxy := self.values.get("proxy"):
            variables |= {"HTTP_PROXY": proxy, "HTTPS_PROXY": proxy}
        return variables
