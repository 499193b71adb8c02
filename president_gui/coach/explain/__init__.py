"""Why a move is good or bad, from what its player could see."""
