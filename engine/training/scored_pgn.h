#pragma once

#include "eval/wdl.h"
#include "notation/pgn_game.h"
#include "training/game_record.h"

namespace buddhichal::training {

/// A game whose comments start with the mover's score, as match runners write them: +0.25/12, or -M4.
/// The record begins after the moves without one, such as the book's. The model is that of the network
/// that played, whose scaling of the scores is undone.
Result<GameRecord> to_game_record(const notation::PgnGame& game, const eval::WdlModel& model);

}  // namespace buddhichal::training
