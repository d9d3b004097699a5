"""What the benchmark's work should print, worked out without the tools."""

import operator
import random
import sys
import zlib
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache

PIECE = 1_000_000  # terms
OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def checksum(pieces: Iterable[bytes]) -> tuple[int, int]:
    """The length and the CRC."""
    length = crc = 0
    for piece in pieces:
        length += len(piece)
        crc = zlib.crc32(piece, crc)
    return length, crc


def spelled(terms: range, separator: str) -> bytes:
    return separator.join(map(str, terms)).encode()


@cache
def line_start(first: int, step: int, separator: str) -> bytes:
    return spelled(range(first, first + step * PIECE, step), separator) + separator.encode()


def joined(terms: range, separator: str) -> Iterator[bytes]:
    if 1 < len(terms) <= PIECE:
        text = line_start(terms.start, terms.step, separator)
        last = f"{separator}{terms[-1]}{separator}".encode()
        yield text[: text.index(last) + len(last) - 1]
        return
    for start in range(0, len(terms), PIECE):
        yield (separator.encode() if start else b"") + spelled(terms[start:][:PIECE], separator)


def rings(low: int, high: int, down: bool, json: bool) -> Iterator[bytes]:
    for n in range(high, low - 1, -1) if down else range(low, high + 1):
        divisor = next((d for d in (5, 3, 2) if n % d == 0), None)
        record = f'{{"type":"count","round":1,"number":{n},"divisor":{divisor},'
        if divisor == 5:
            phrase = "five golden rings!"
            yield (f'{record}"phrase":"{phrase}"}}\n' if json else f"{n} {phrase}\n").encode()
        elif divisor:
            sign = 1 if n > 0 else -1
            terms = range(0, n + sign, 3 * sign) if divisor == 3 else range(low + low % 2, n + 1, 2)
            yield f'{record}"values":['.encode() if json else b""
            yield from joined(terms, "," if json else " ")
            yield b"]}\n" if json else b" \n"


def decimal(value: Fraction, places: int) -> str:
    whole, rest = divmod(int(abs(value) * 10**places), 10**places)
    return f"{'-' if value < 0 else ''}{whole}.{rest:0{places}}"


def arith_rows(count: int) -> Iterator[tuple[list[str], bool]]:
    """The fields of each row, and whether its guess is right; a quarter are not."""
    dice = random.Random(1)
    for _ in range(count):
        a = Fraction(dice.randint(1, 99999), 100)
        b = Fraction(dice.randint(1, 9999), 100)
        op = dice.choice("+-*/")
        if op == "/":
            a *= b  # so that the quotient ends, and mawk has a fair chance
        result = OPERATIONS[op](a, b)
        right = dice.random() >= 0.25
        guess = result if right else result + Fraction(dice.randint(1, 500), 10000)
        yield [decimal(a, 4 if op == "/" else 2), op, decimal(b, 2), decimal(guess, 4)], right


def long_products(count: int) -> Iterator[tuple[str, str]]:
    """Equations in fractions with 10,000 digits above and below, and the result of each."""
    sys.set_int_max_str_digits(0)
    dice = random.Random(1)
    for _ in range(count):
        a, b, c, d, e, f = (dice.randrange(10**9999, 10**10000) for _ in range(6))
        yield f"{a}/{b} * {c}/{d} = {e}/{f}", str(Fraction(a * c, b * d))
