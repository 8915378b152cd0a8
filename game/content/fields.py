"""Field types shared by tables and maps. Their ranges bind files and servers alike."""

from typing import Annotated

from msgspec import Meta

MAX_ARGUMENTS = 8  # Of a phrase.

Name = Annotated[
    str,
    Meta(
        pattern=r"^[a-z0-9_]{1,32}\Z",
        description="a name of up to 32 letters, digits and underscores",
    ),
]
OptionalName = Annotated[
    str,
    Meta(
        pattern=r"^[a-z0-9_]{0,32}\Z",
        description="a name of up to 32 letters, digits and underscores",
    ),
]
Label = Annotated[
    str,
    Meta(pattern=r"^[^\x00-\x1f\x7f-\x9f]{0,64}\Z", description="one line of up to 64 characters"),
]
Seconds = Annotated[float, Meta(ge=0, le=600)]
PositiveSeconds = Annotated[float, Meta(ge=0.02, le=600)]
