"""The games' rules, written in the slowest and most obvious way, sharing nothing with the tools."""

import math
import operator
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

OPERATORS: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}


def rings_counts(low: int, high: int, direction: str = "up") -> Iterator[dict[str, Any]]:
    """What rings says about each number, under the names that its JSON uses."""
    numbers = range(low, high + 1)
    for number in numbers if direction == "up" else reversed(numbers):
        if number % 5 == 0:
            yield {"number": number, "divisor": 5, "phrase": "five golden rings!"}
        elif number % 3 == 0:
            threes = range(0, number + 1, 3) if number > 0 else range(0, number - 1, -3)
            yield {"number": number, "divisor": 3, "values": list(threes)}
        elif number % 2 == 0:
            evens = range(low + low % 2, number + 1, 2)
            yield {"number": number, "divisor": 2, "values": list(evens)}


def rings_text(low: int, high: int, direction: str = "up") -> str:
    return "".join(
        f"{count['number']} {count['phrase']}\n"
        if "phrase" in count
        else " ".join(map(str, count["values"])) + " \n"
        for count in rings_counts(low, high, direction)
    )


def mt19937_64(seed: int) -> Iterator[int]:
    """The 64-bit Mersenne Twister, with the parameters that the C++ standard gives it."""
    state = [seed]
    for i in range(1, 312):
        state.append((6364136223846793005 * (state[-1] ^ state[-1] >> 62) + i) % 2**64)
    while True:
        joined = state[0] >> 31 << 31 | state[1] % 2**31
        value = state[156] ^ joined >> 1 ^ (0xB5026F5AA96619E9 if joined % 2 else 0)
        state = state[1:] + [value]
        value ^= value >> 29 & 0x5555555555555555
        value ^= value << 17 & 0x71D67FFFEDA60000
        value ^= value << 37 & 0xFFF7EEE000000000
        yield value ^ value >> 43


def flarsheim_number(remainders: tuple[int, ...]) -> int | None:
    return next((n for n in range(1, 101) if (n % 3, n % 5, n % 7) == remainders), None)


def decimal_places(value: Fraction) -> int | None:
    """How many digits follow the point, or None if they never end."""
    enough = value.denominator.bit_length()
    if 10**enough % value.denominator:
        return None
    return next(places for places in range(enough) if 10**places % value.denominator == 0)


def shortest(value: Fraction) -> str:
    places = decimal_places(value)
    if not places:
        return str(value)
    digits = str(abs(value) * 10**places).zfill(places + 1)
    return f"{'-' if value < 0 else ''}{digits[:-places]}.{digits[-places:]}"


def is_right(result: Fraction, guess: Fraction) -> bool:
    if guess == result:
        return True
    places = decimal_places(guess)
    if decimal_places(result) is not None or places is None or guess == 0:
        return False
    # More places cannot help: they would have to be zeros, and then fewer would do as well.
    return any(
        guess * 10**n in (math.trunc(result * 10**n), round(result * 10**n))
        for n in range(2, places + 5)
    )


def factor_verdict(number: int, guess: int) -> str:
    if guess == 0 or number % guess != 0:
        return "not-factor"
    return "too-easy" if abs(guess) in (1, number) else "factor"
