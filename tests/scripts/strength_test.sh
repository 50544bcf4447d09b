#!/usr/bin/env bash
# The only tests of the built-in network. Any sound network passes them by a wide margin, so they catch a broken one and
# need no edit for a new one. The argument is the engine.
set -euo pipefail
engine=$1

fail() {
    echo "FAILED: $*"
    exit 1
}

# Centipawns for the side to move.
score_of() { "$engine" analyse --fen "$1" --nodes 20000 --json | sed 's/.*"cp":\(-\?[0-9]*\).*/\1/'; }

start=$(score_of 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1')
((start > -30 && start < 100)) || fail "the start position scores $start"
without_knight=$(score_of 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1')
((without_knight < -150)) || fail "a knight down scores $without_knight"
without_queen=$(score_of 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1')
((without_queen < without_knight)) || fail "a queen down scores $without_queen, and a knight down $without_knight"

suite=$(
    cat <<'END'
2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - - bm Qg6; id "a queen sacrifice that mates";
r6k/6pp/8/6N1/8/1Q6/8/6K1 w - - bm Nf7+; id "a smothered mate";
r3k3/6p1/8/3N4/8/8/P5P1/4K3 w - - bm Nc7+; id "a knight fork";
8/8/8/q3k3/8/8/1P4P1/1K5R w - - bm Rh5+; id "a skewer";
r1bqkbnr/pppp1ppp/8/4N3/2BnP3/8/PPPP1PPP/RNBQK2R b KQkq - bm Qg5 Qe7; id "winning back the pawn";
7k/ppp5/8/PPP5/8/8/8/7K w - - bm b6; id "a pawn breakthrough";
rnbqkb1r/ppp2ppp/5n2/3N2B1/3P4/8/PP2PPPP/R2QKBNR b KQkq - bm Qxd5; id "a plain recapture";
3r2k1/5ppp/8/n7/8/8/5PPP/R5K1 w - - am Rxa5; id "a back-rank mate";
END
)
result=$("$engine" analyse --epd - --nodes 500000 <<<"$suite")
# One miss is allowed, since a selective search is blind somewhere with any network.
[[ $result =~ Solved\ [78]\ of\ 8 ]] || fail "too few tactics were solved: $result"
