"""PNG, as its specification (www.w3.org/TR/png-3) describes it. Start at reader.py or writer.py."""

from .chunks import SIGNATURE
from .reader import decode
from .writer import encode

__all__ = ["SIGNATURE", "decode", "encode"]
