from president_gui.bots.neural.network import CLASSIC_WEIGHTS, load_network
from president_gui.bots.neural.players import ExpertBot
from president_gui.bots.solver.search import certain_win, keeps_win
from tests.bots.tables import position


def test_expert_keeps_a_certain_win_even_when_its_network_would_not():
    network = load_network(CLASSIC_WEIGHTS)
    contrary = ExpertBot(1, network._replace(score=-network.score))
    view = position(["3C 2C", "9D", "QD"])
    scores = contrary.scores([view], [view.legal_actions()])[0]
    assert certain_win(view)
    assert not keeps_win(view, max(scores, key=scores.get))
    assert keeps_win(view, contrary.choose(view))
