"""A second, plain reading of docs/rules.md. It shares no code with the engine, and uses brute force.

Cards are text. A move is "pass", ("give", cards) or ("play", cards, faces), where `faces` is what its jokers
stand for.
"""

from functools import lru_cache
from itertools import combinations, combinations_with_replacement

SUITS = "CDHS"


def is_joker(card):
    return card[0] == "X"


def ladder_of(rules):
    """With the places past each end, where a joker may stand in a run."""
    ranks = "23456789TJQKA" if rules.order == "ace_high" else "3456789TJQKA2"
    missing = {"full": "", "forty": "89T", "thirty_two": "23456"}[rules.deck]
    return "-" + "".join(rank for rank in ranks if rank not in missing) + "+"


def height(card, ladder="-3456789TJQKA2+"):
    return (99, card) if is_joker(card) else (ladder.index(card[0]), card[1])


def shown(move):
    """The cards as they count on the pile."""
    return [card for card in move[1] if not is_joker(card)] + list(move[2])


def kind(move, ladder):
    faces = shown(move)
    if all(map(is_joker, move[1])):
        return "jokers"
    ranks, suits = "".join(sorted((face[0] for face in faces), key=ladder.index)), {face[1] for face in faces}
    if len(set(ranks)) == 1:
        return "set" if len(suits) == min(len(faces), 4) else None
    return "run" if len(faces) >= 3 and len(suits) == 1 and ranks in ladder else None


def subsets(cards):
    return [chosen for size in range(1, len(cards) + 1) for chosen in combinations(cards, size)]


@lru_cache(maxsize=256)
def plays_in(hand, ladder, wild, runs):
    jokers = tuple(filter(is_joker, hand))
    spare = jokers if wild else ()
    tries = []
    for rank in ladder:
        tries += [(cards, [rank + s for s in SUITS]) for cards in subsets([c for c in hand if c[0] == rank])]
    for suit in SUITS if runs else "":
        for cards in subsets([card for card in hand if card[1] == suit]):
            low, high = height(cards[0], ladder)[0], height(cards[-1], ladder)[0]
            if high - low + 1 <= len(cards) + len(spare):
                tries.append((cards, [rank + suit for rank in ladder[max(0, low - 2) : high + 3]]))
    moves = {("play", jokers[:count], ()) for count in range(1, len(jokers) + 1)}
    for cards, options in tries:
        for count in range(len(spare) + 1):
            moves |= {
                ("play", cards + spare[:count], f) for f in combinations_with_replacement(options, count)
            }
    return [("play", tuple(sorted(m[1], key=height)), m[2]) for m in moves if kind(m, ladder)]


class Referee:
    """Follows a deal from the cards as dealt."""

    def __init__(self, hands, dealer, rules, previous):
        self.hands, self.dealer, self.rules, self.previous = [list(h) for h in hands], dealer, rules, previous
        self.seating = list(previous if previous and rules.reseat else range(len(hands)))
        self.revolted, self.finish_order, self.owed = False, [None] * len(hands), []
        self.ladder, self.must_play = ladder_of(rules), None
        self._sweep()
        if previous and rules.exchange != "none":
            self._pay(previous[-1], previous[0], 2 if rules.exchange == "double" else 1)
            if rules.exchange == "double" and len(hands) >= 4:
                self._pay(previous[-2], previous[1], 1)
        while self.owed and rules.give_back == "lowest":
            giver, _, count = self.owed[0]
            self._hand_over(*self.owed.pop(0)[:2], self._low_to_high(giver)[:count])
        self._open()

    def hand(self, seat):
        return tuple(sorted(self.hands[seat], key=height))

    def _low_to_high(self, seat):
        return tuple(sorted(self.hands[seat], key=lambda card: height(card, self.ladder)))

    @property
    def upside_down(self):
        return self.revolted != self.jacked

    def _kind(self, move):
        return "jokers" if move[1] == (self.rules.top_card,) else kind(move, self.ladder)

    def _shown(self, move):
        return [] if self._kind(move) == "jokers" else shown(move)

    def _hand_over(self, giver, receiver, cards):
        self.hands[giver] = [card for card in self.hands[giver] if card not in cards]
        self.hands[receiver] += cards

    def _pay(self, giver, receiver, count):
        cards = self._low_to_high(giver)[-count:]
        self._hand_over(giver, receiver, cards)
        self.owed.append((receiver, giver, len(cards)))

    def _named_card(self):
        names = {"left_of_dealer": None, "three_of_clubs": "3C", "three_of_diamonds": "3D"}
        return names.get(self.rules.first_lead, self.rules.first_lead)

    def _open(self):
        if self.owed:
            self.turn = self.owed[0][0]
        elif self.previous and self.rules.later_lead != "as_first":
            self.turn = self.previous[0 if self.rules.later_lead == "president" else -1]
        else:
            holders = [seat for seat, hand in enumerate(self.hands) if self._named_card() in hand]
            self.turn = (holders or self._holders_after(self.dealer))[0]
            if holders and self.rules.must_open:
                self.must_play = self._named_card()

    def _sweep(self):
        self.pile, self.owner, self.lock, self.answered, self.locked_out = [], None, None, set(), set()
        self.jacked = False

    def _holders_after(self, seat):
        at = self.seating.index(seat)
        return [other for other in (self.seating * 2)[at + 1 : at + len(self.hands)] if self.hands[other]]

    def moves(self):
        """All that the player to act may do."""
        if self.turn is None:
            return []
        hand, rules = self.hand(self.turn), self.rules
        if self.owed:
            return [("give", cards) for cards in combinations(hand, self.owed[0][2])]
        held = plays_in(
            self._low_to_high(self.turn), self.ladder, rules.joker_use == "wild", rules.runs != "no"
        )
        plays = [move for move in held if self._fits(move)]
        if self.must_play:
            return [move for move in plays if self.must_play in move[1]]
        others_to_ask = set(self._holders_after(self.turn)) - self.answered
        return plays + ["pass"] * bool(self.pile or (rules.pass_lead and others_to_ask))

    def choice(self, move):
        """What `legal_actions` tells apart."""
        if move == "pass":
            return move
        rules, naturals = self.rules, [card for card in move[1] if not is_joker(card)]
        if rules.runs != "no" or rules.suit_lock:
            return detail(move)
        special = {"3S" if rules.spade_three else None, rules.later_lead == "as_first" and self._named_card()}
        special.add(rules.top_card)
        return move[0], len(move[1]), tuple(sorted(card if card in special else card[0] for card in naturals))

    def _strengths(self, move):
        return sorted(height(face, self.ladder)[0] * (-1 if self.upside_down else 1) for face in shown(move))

    def _is_top(self, card):
        return card[0] == self.ladder[1 if self.upside_down else -2]

    def _fits(self, move):
        if not self.pile:
            return True
        rules, top, cards = self.rules, self.pile[-1], move[1]
        mine, theirs = self._kind(move), self._kind(top)
        if theirs == "jokers":
            return rules.spade_three and len(top[1]) == 1 and cards == ("3S",)
        if len(cards) == 1 and theirs == "set" and len(top[1]) > 1:
            lone_joker = mine == "jokers"
            return (rules.twos_clear and (lone_joker or self._is_top(cards[0]))) or (
                rules.joker_beats == "any_set" and lone_joker
            )
        bigger = rules.bigger_sets != "no" and len(cards) > len(top[1]) and "run" not in (mine, theirs)
        if len(cards) != len(top[1]) and not bigger:
            return False
        if mine == "jokers":
            return theirs == "set"
        if mine != theirs or self.lock not in (None, suits_of(move)):
            return False
        new, old = self._strengths(move), self._strengths(top)
        if bigger:
            return rules.bigger_sets == "any_rank" or new[0] >= old[0]
        if mine == "run":
            return new[0] > (old[-1] if rules.runs == "above" else old[0])
        return new[0] > old[0] or (new == old and rules.equal_rank != "no")

    def take(self, move):
        if move == "pass":
            self.answered.add(self.turn)
            if self.rules.lockout:
                self.locked_out.add(self.turn)
            if self.pile:
                self._move_on(cleared=False)
            else:
                self.turn = self._holders_after(self.turn)[0]
        elif move[0] == "give":
            self._hand_over(*self.owed.pop(0)[:2], move[1])
            self._open()
        else:
            self._play(move)

    def _play(self, move):
        rules, seat, shape, faces = self.rules, self.turn, self._kind(move), self._shown(move)
        under = self.pile[-1] if self.pile else None
        self.pile.append(move)
        self.hands[seat] = [card for card in self.hands[seat] if card not in move[1]]
        self.owner, self.answered, self.must_play = seat, set(), None

        has_top = any(map(self._is_top, faces))
        last_four = [face[0] for play in self.pile for face in self._shown(play)][-4:]
        eight = rules.eights_clear and "8" in [f[0] for f in faces] and (shape == "set" or rules.run_effects)
        cleared = (
            eight
            or (rules.twos_clear and (shape == "jokers" or (shape == "set" and has_top)))
            or (rules.four_clears and shape == "set" and last_four == [faces[0][0]] * 4)
            or (under and self._kind(under) == "jokers")
        )
        matched = under and shape == "set" and [faces[0][0]] == [face[0] for face in shown(under)][:1]
        if rules.suit_lock and under and faces and suits_of(move) == suits_of(under):
            self.lock = suits_of(move)
        if rules.revolution and (
            len(faces) >= 4 if shape == "set" else rules.run_effects and len(faces) >= 5
        ):
            self.revolted = not self.revolted
        if rules.jack_back and "J" in [face[0] for face in faces] and (shape == "set" or rules.run_effects):
            self.jacked = not self.jacked

        if not self.hands[seat]:
            has_joker = shape == "jokers" or any(map(is_joker, move[1]))
            self._go_out(seat, rules.no_top_finish and (has_top or eight or has_joker))
            if self.turn is None:
                return
        if matched and rules.equal_rank == "skips":
            self.answered.update(self._waiting()[:1])
        self._move_on(cleared)

    def _place(self, seat, pick):
        self.finish_order[pick(at for at, taken in enumerate(self.finish_order) if taken is None)] = seat

    def _go_out(self, seat, demoted):
        self._place(seat, max if demoted else min)
        holders = self._holders_after(seat)
        toppled = self.rules.downfall and self.previous and self.finish_order[0] == seat
        if toppled and self.previous[0] in holders and len(holders) > 1:
            self._place(self.previous[0], max)
            self.hands[self.previous[0]] = []
        if len(holders := self._holders_after(seat)) == 1:
            self._place(holders[0], min)
            self.turn = None

    def _waiting(self):
        again = [self.owner] if self.rules.own_play and self.hands[self.owner] else []
        asked = self._holders_after(self.owner) + again
        return [seat for seat in asked if seat not in self.answered | self.locked_out]

    def _move_on(self, cleared):
        if not cleared and self._waiting():
            self.turn = self._waiting()[0]
        else:
            self.turn = self.owner if self.hands[self.owner] else self._holders_after(self.owner)[0]
            self._sweep()


def suits_of(move):
    return frozenset(face[1] for face in shown(move))


def detail(move):
    """A move, but for which joker is which, and which suit a fifth card repeats."""
    naturals = tuple(card for card in move[1] if not is_joker(card))
    return move[0], naturals, len(move[1]), frozenset(shown(move)) if move[0] == "play" else None


def move_of(text):
    words = text.split()
    if words[0] in ("pass", "give"):
        return ("give", tuple(words[1:])) if words[1:] else "pass"
    return "play", tuple(word[:2] for word in words), tuple(word[3:] for word in words if "=" in word)
