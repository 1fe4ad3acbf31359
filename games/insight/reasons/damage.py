"""What the first move of one line spoils for a better line. The clearest claim comes first."""

from collections.abc import Iterator
from itertools import pairwise

from games.insight.reasons import says
from games.insight.reasons.claims import Claim
from games.insight.reasons.says import Wording
from games.insight.reasons.tracing import Step, Trace
from games.rules import DRAW, FOUNDATIONS, PILES, RANK, WASTE, Card, Position, apply, legal_moves
from games.rules.legality import wanted_at_home


def damage_done(bad: Trace, good: Trace) -> Iterator[Claim]:
    variant = bad.start.variant
    if variant.redeals and good.draws and not good.steps and bad.steps:
        yield Claim.about(says.LOOK_FIRST, bad.steps[0].piece)
    elif bad.play.moves[0] != DRAW:
        yield from _of_a_move(bad.steps[0], bad, good)
    elif variant.deals_rows:
        yield from _of_a_row(good)
    else:
        yield from _of_a_draw(good)


def _of_a_draw(good: Trace) -> Iterator[Claim]:
    start = good.start
    for top in good.before[WASTE][-1:]:
        step = good.last_step_of(top)
        if start.variant.redeals:
            has_a_place = step or any(move.source == WASTE for move in legal_moves(start))
            is_gone = not start.unseen_stock and top.card not in _coming_up(apply(start, DRAW))
            if has_a_place and is_gone:
                yield Claim.about(says.DRAW_PASSES, top)
        elif step:
            yield _missed(step, says.DRAW_HOME, says.DRAW_BASE, says.DRAW_SPACE)
        elif good.turning and any(top.card in start.variant.builders[c] for c in good.unseen):
            yield Claim.about(says.DRAW_BEFORE_TURN, top)


def _of_a_row(good: Trace) -> Iterator[Claim]:
    """The move that turns a card matters most, and then the first."""
    covered = good.start.variant.pile_names[: good.start.next_draw]
    for step in filter(None, [good.turning, *good.lasting_steps]):
        if step.piece.origin in covered:
            yield _missed(step, says.ROW_HOME, says.ROW_BASE, says.ROW_SPACE)


def _of_a_move(move: Step, bad: Trace, good: Trace) -> Iterator[Claim]:
    piece = move.piece
    if move.source in FOUNDATIONS:
        if not good.last_step_of(piece):
            yield Claim.about(says.NEEDLESS_TAKE_BACK, piece)
        return
    # The better line's moves that the player's never makes.
    made = {(step.piece, step.base, step.goes_home) for step in bad.steps}
    missed = [step for step in good.steps if (step.piece, step.base, step.goes_home) not in made]
    others = [step for step in missed if step.piece != piece and step.piece not in move.carried]
    if move.goes_home:
        yield from _of_going_home(move, others, good)
    elif move.takes_a_space:
        yield from _of_filling_a_space(move, others, bad, good)
    else:
        yield from _of_building(move, others, bad, good)
    if move.source == WASTE and bad.start.variant.redeals and not bad.start.unseen_stock:
        lost = _coming_up(bad.start) - _coming_up(apply(bad.start, bad.play.moves[0]))
        for step in others:
            if step.source == WASTE and step.piece.card in lost:
                yield Claim.about(says.SHIFTS_STOCK, piece, step.piece)

    instead = good.last_step_of(piece)
    if instead and instead.goes_home and not (move.goes_home or bad.sends_home(piece)):
        yield Claim.about(says.BETTER_HOME, piece)
    elif instead and instead.base and instead in missed:
        is_twin = move.base is not None and move.base.card == instead.base.card
        cards, pile = (piece.card, instead.base.card), PILES[instead.target] + 1
        if instead.base != move.base and not (is_twin and instead.target == move.target):
            yield Claim(says.BETTER_TWIN if is_twin else says.BETTER_BASE, cards, pile)
    elif not instead:
        yield from _of_a_needless_move(move, bad, good)


def _of_going_home(move: Step, others: list[Step], good: Trace) -> Iterator[Claim]:
    for step in others:
        if step.base == move.piece:
            yield Claim.about(says.HOME_WAS_BASE, move.piece, step.piece)
    for step in others:
        if (
            step.goes_home
            and step.piece.card == move.piece.card
            and not good.sends_home(move.piece)
        ):
            yield from _wrong_twin(move, step)


def _of_filling_a_space(move: Step, others: list[Step], bad: Trace, good: Trace) -> Iterator[Claim]:
    if move.target in bad.spaces:  # it was only parked there
        return
    instead = good.last_step_of(move.piece)
    if instead and instead.base:
        yield Claim.about(says.SPACE_HAD_BASE, move.piece, instead.base)
    fillers = [step for step in good.steps if step.takes_a_space and step.piece != move.piece]
    if not (instead and instead.takes_a_space):
        for step in [each for each in fillers if each in others and each in good.lasting_steps]:
            if step.piece.card == move.piece.card:
                yield from _wrong_twin(move, step)
            elif step.uncovered:
                yield Claim.about(says.SPACE_TO_UNCOVER, move.piece, step.piece, step.uncovered)
            else:
                wording = says.SPACE_OF_TURN if step is good.turning else says.SPACE_WAS_NEEDED
                yield Claim.about(wording, move.piece, step.piece)
    if fillers and (not instead or good.steps.index(fillers[0]) < good.steps.index(instead)):
        yield Claim.about(says.SPACE_TOO_SOON, move.piece, fillers[0].piece)
    if len(good.spaces) > len(bad.spaces) and not instead:
        yield Claim.about(says.SPACE_FILLED, move.piece)


def _of_building(move: Step, others: list[Step], bad: Trace, good: Trace) -> Iterator[Claim]:
    piece, beneath = move.piece, bad.before[move.target][::-1]
    for card in beneath:
        if good.sends_home(card) and not bad.sends_home(card):
            yield Claim.about(says.COVERS_HOME, piece, card)
    for step in others:
        if step.base == move.base and move.base and step.piece.card == piece.card:
            yield from _wrong_twin(move, step)
        elif step.base == move.base and move.base:
            wording = says.TAKES_BASE_OF_TURN if step is good.turning else says.TAKES_BASE
            yield Claim.about(wording, piece, move.base, step.piece)
    if not bad.start.variant.moves_runs:
        for step in others:
            if step.piece in beneath and step.base and step in good.lasting_steps:
                yield Claim.about(says.COVERS_MOVE, piece, step.piece, step.base)


def _of_a_needless_move(move: Step, bad: Trace, good: Trace) -> Iterator[Claim]:
    """The better line leaves the card where it is."""
    piece, start = move.piece, bad.start
    if move.goes_home:
        if not start.variant.take_back or start.variant.redeals:
            for card in _still_needing(piece.card, good)[:1]:
                yield Claim(says.HOME_STILL_NEEDED, (piece.card, card))
    elif move.base and bad.after[move.target][-1:] != (move.base,):
        if move.base.card in wanted_at_home(bad.end):
            yield Claim.about(says.COVERS_NEXT, piece, move.base)
        if start.piles[PILES[move.target]].down and not start.variant.moves_runs:
            yield Claim.about(says.BLOCKS_HIDDEN, piece, move.base)
        is_from_stock = move.source == WASTE and start.variant.redeals
        wording = says.LEAVES_STOCK if is_from_stock else says.USES_BASE
        for rival in _still_needing(move.base.card, good):
            if rival != piece.card:
                yield Claim(wording, (piece.card, move.base.card, rival))


def _still_needing(base: Card, trace: Trace) -> list[Card]:
    """The cards that could go on it, and are neither home nor built on anything."""
    end, variant = trace.end, trace.start.variant
    placed = list(trace.at_home.elements())
    for _, up in end.piles:
        placed += [card for on, card in pairwise(up) if card in variant.builders[on]]
    builders = [card for card in sorted(variant.builders[base]) if RANK[card] > 1]  # Aces go home
    return [card for card in builders if placed.count(card) < variant.packs]


def _coming_up(position: Position) -> set[Card]:
    """The cards that drawing alone brings to the top of the waste, once the stock is known."""
    found = set(position.waste[-1:])
    for _ in range(2 * len(position.stock + position.waste) + 2):
        position = apply(position, DRAW)
        found.update(position.waste[-1:])
    return found


def _missed(step: Step, home: Wording, base: Wording, space: Wording) -> Claim:
    if step.base:
        return Claim.about(base, step.piece, step.base)
    return Claim.about(home if step.goes_home else space, step.piece)


def _wrong_twin(move: Step, twin: Step) -> Iterator[Claim]:
    if twin.piece.origin in PILES:
        yield Claim(says.WRONG_TWIN, (move.piece.card,), PILES[twin.piece.origin] + 1)
    elif twin.piece.origin == WASTE:
        yield Claim.about(says.WRONG_TWIN_WASTE, move.piece)
