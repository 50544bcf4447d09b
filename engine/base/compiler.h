#pragma once

/// For the few functions whose callers pass constants that fold most of the body away.
#define BUDDHICHAL_INLINE [[gnu::always_inline]] inline
