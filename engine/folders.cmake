# Every source folder and its dependencies: folder(PATH [USES DEPENDENCY...]).
#
# A folder's files may #include headers of its direct and indirect dependencies. A dependency must be listed earlier,
# and the subfolders of a folder must be listed together, so there can be no cycle at any depth.
# The build derives its libraries and their links from this list, and scripts/check-layers.sh checks every #include
# against it. Code that needs a heavy third-party library, such as JSON, has a folder of its own, so that the installed
# C++ library can leave it out.

folder(base/text)
folder(base USES base/text)
folder(base/system USES base)
folder(base/process USES base/system)
folder(base/archive USES base/system)
folder(base/json)
folder(base/chart USES base)

folder(chess/types USES base)
folder(chess/attacks USES chess/types)
folder(chess/board USES chess/attacks)
folder(chess/movegen USES chess/board)
folder(chess/draws USES chess/movegen)
folder(chess/notation USES chess/draws)
folder(chess/rules USES chess/notation)
folder(chess/pgn USES chess/notation)
folder(chess/pgn/reader USES chess/pgn base/system)
folder(chess/uci_client USES base/process)
folder(chess/perft USES chess/notation base/system)
folder(chess/perft/debugger USES chess/perft chess/rules chess/uci_client)

folder(eval/nnue/simd)
folder(eval/nnue/features USES chess/board)
folder(eval/nnue USES eval/nnue/features eval/nnue/simd base/system)
folder(eval/endgames USES eval/nnue chess/movegen)
folder(eval/syzygy USES chess/draws base/system)
folder(eval USES eval/endgames)

folder(search/common USES eval/syzygy)
folder(search/time USES search/common)
folder(search/ordering USES search/common)
folder(search/tree USES search/ordering search/time eval)
folder(search/mate USES search/tree)
folder(search/threads USES search/mate)
folder(search USES search/threads)

folder(play/book USES chess/pgn base/system)
folder(play/openings USES play/book search)
folder(play/human/policy USES chess/pgn base/system)
folder(play/human USES play/human/policy eval)
folder(play/player USES play/book play/human search)
folder(play/table USES play/player chess/rules chess/pgn/reader base/json)

folder(coach/analysis USES play/player chess/pgn/reader base/json)
folder(coach/review USES play/player chess/rules base/chart)
folder(coach/review/json USES coach/review base/json)
folder(coach/batch USES coach/review)
folder(coach/report USES coach/batch)
folder(coach/practice USES coach/batch base/json)

folder(frontends/console USES chess/pgn/reader base/archive)
folder(frontends/uci USES play/player chess/perft)
folder(frontends/terminal USES play/table coach/practice frontends/console)
folder(frontends/cli USES frontends/console frontends/uci frontends/terminal
       coach/analysis coach/report coach/review/json play/openings chess/perft/debugger)
folder(frontends/web/protocol USES play/table coach/practice)
folder(frontends/web/access USES frontends/web/protocol)
folder(frontends/web/session USES frontends/web/protocol)
folder(frontends/web/storage USES frontends/web/session)
folder(frontends/web/messages USES frontends/web/session coach/review/json)
folder(frontends/web/rooms USES frontends/web/messages frontends/web/storage)
folder(frontends/web/api USES frontends/web/rooms frontends/web/access)
folder(frontends/web/http USES frontends/web/api)
folder(frontends/web USES frontends/web/http frontends/console)

folder(library/include/buddhichal)
folder(library/api USES library/include/buddhichal coach/review chess/perft chess/pgn/reader)
folder(library/wasm USES library/api frontends/uci base/json)
folder(library/examples/cpp USES library/include/buddhichal)

folder(trainer)
folder(trainer/datagen USES play/openings)
folder(trainer/nnue USES trainer trainer/datagen)
folder(trainer/human USES trainer play/human search)
folder(trainer/match USES trainer/datagen chess/pgn/reader)
folder(trainer/tuning USES trainer/datagen chess/uci_client)
folder(trainer/loop USES trainer/nnue trainer/match base/chart base/json)
folder(trainer/cli USES trainer/loop trainer/human trainer/tuning frontends/console)
