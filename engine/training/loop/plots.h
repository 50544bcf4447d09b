#pragma once

#include <string>

#include "training/loop/chronicle.h"

namespace buddhichal::training {

/// For a terminal: a row for each of the latest generations, with the Elo so far and its error bar.
std::string elo_plot_text(const Chronicle& chronicle);

std::string elo_plot_svg(const Chronicle& chronicle);
std::string loss_plot_svg(const Chronicle& chronicle);

}  // namespace buddhichal::training
