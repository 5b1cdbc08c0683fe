"""How an author says which values a symbol can take: by a name, or by a range."""

from typing import Literal

DomainName = Literal["real", "positive", "probability", "count", "binary", "sign"]
Domain = DomainName | tuple[float | None, float | None]
