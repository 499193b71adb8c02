"""Why a match file, or a value in one, was refused. Keys and values are quoted as the file spells them."""

from president_gui.text.messages import Message, message
from president_gui.text.sentences import say, together


@message
def no_such_file() -> str:
    return say("There is no such file.")


@message
def is_a_folder() -> str:
    return say("This is a folder, not a match file.")


@message
def unreadable(cause: str) -> str:
    return say("The file could not be read ({cause}).", cause=cause)


@message
def too_large(megabytes: int) -> str:
    return say("The file is larger than the limit of {megabytes} MB.", megabytes=megabytes)


@message
def empty() -> str:
    return say("The file is empty.")


@message
def not_an_object() -> str:
    return say("This is not a President file: it does not begin with {brace}.", brace=repr("{"))


@message
def too_deep(limit: int) -> str:
    return say("The file is nested deeper than the limit of {limit} levels.", limit=limit)


@message
def too_deep_to_read() -> str:
    return say("The file is nested too deeply.")


@message
def number_too_long() -> str:
    return say("The file holds a number that is too long to read.")


@message
def not_text(byte: int) -> str:
    return say(
        "The file is not UTF-8 or UTF-16 text at byte {byte}. If you edited it, save it as UTF-8.", byte=byte
    )


@message
def repeated_key(key: str) -> str:
    return say("The key {key} appears twice, with different values.", key=repr(key))


@message
def cut_short() -> str:
    return say("The file is cut short.")


@message
def not_json(line: int, column: int) -> str:
    return say("The file stops being valid JSON at line {line}, column {column}.", line=line, column=column)


@message
def missing_key(key: str) -> str:
    return say("The key '{key}' is missing.", key=key)


@message
def needs_object(key: str) -> str:
    return say("The value of '{key}' must be an object, in braces.", key=key)


@message
def needs_list(key: str) -> str:
    return say("The value of '{key}' must be a list, in square brackets.", key=key)


@message
def needs_integer(key: str, low: int, high: int) -> str:
    return say(
        "The value of '{key}' must be a whole number from {low} to {high}.", key=key, low=low, high=high
    )


@message
def needs_word(key: str, value: str, valid: tuple[str, ...]) -> str:
    return say(
        "The value of '{key}' cannot be {value}. Its values are: {valid}.",
        key=key,
        value=repr(value),
        valid=", ".join(valid),
    )


@message
def needs_date(name: str) -> str:
    return say("The value of '{name}' must be a date, such as 2026-12-25.", name=name)


@message
def needs_time(key: str) -> str:
    return say("The value of '{key}' must be a time in seconds since 1970.", key=key)


@message
def value_ignored(fault: Message) -> str:
    return together(fault, say("It has been ignored."))


@message
def no_format() -> str:
    return say("This is not a President match file: it has no 'format' key.")


@message
def bad_format() -> str:
    return say("The value of 'format' must be a whole number, such as 1.")


@message
def newer_format(version: int, known: int) -> str:
    return say(
        "The file is in format {version}, from a newer version of President. This version reads up to "
        "format {known}.",
        version=version,
        known=known,
    )


@message
def nameless_seat() -> str:
    return say("Every seat needs a 'name', in quotes.")


@message
def name_too_long(limit: int) -> str:
    return say("A player's name is longer than the limit of {limit} characters.", limit=limit)


@message
def deal_after_win(deal: int) -> str:
    return say("Deal {deal} comes after the match was won.", deal=deal)


@message
def deal_unfinished(deal: int) -> str:
    return say("Deal {deal} is unfinished, but another deal follows it.", deal=deal)


@message
def deal_invalid(deal: int, fault: Message) -> str:
    return together(say("Deal {deal} is not valid.", deal=deal), fault)


@message
def deal_not_an_object() -> str:
    return say("A deal must be an object, in braces.")


@message
def wrong_hand_count(seats: int, hands: int) -> str:
    return say("It needs one hand for each of the {seats} seats, but has {hands}.", seats=seats, hands=hands)


@message
def cards_not_text() -> str:
    return say('Hands and moves are text in quotes, such as "JC JD".')


@message
def cards_too_long(limit: int) -> str:
    return say("A hand or move is longer than the limit of {limit} characters.", limit=limit)


@message
def illegal_move(deal: int, move: int, text: str, fault: Message) -> str:
    where = say(
        "There is an illegal move at deal {deal}, move {move} ({text}).",
        deal=deal,
        move=move,
        text=repr(text),
    )
    return together(where, fault)


@message
def player_seated_twice() -> str:
    return say("Two seats have the same 'player' number.")


@message
def other_players() -> str:
    return say("The seats in 'pending' must hold the players of the last deal.")


@message
def needs_title(limit: int) -> str:
    return say("A title must be text in quotes, of at most {limit} characters.", limit=limit)
