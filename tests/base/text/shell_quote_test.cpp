#include "base/text/shell_quote.h"

#include "support/catch.h"
#include "support/process.h"

namespace buddhichal {
namespace {

TEST_CASE("A shell reads quoted text back unchanged", "[text]") {
    CHECK(quote_for_shell("my_games/2024-01.pgn") == "my_games/2024-01.pgn");
    for (const std::string text :
         {"", "a b", "O'Name", "$HOME", "$(echo x)", "`echo x`", "\"a\"; b", "\\'", "*", "~"}) {
        const std::string script = "printf '<%s>' " + quote_for_shell(text) + "; echo";
        CHECK(test::Process({"/bin/sh", "-c", script}).finish().output == "<" + text + ">\n");
    }
}

TEST_CASE("A command is split at the spaces outside quotes", "[text]") {
    CHECK(split_command(R"( java  -jar "my dir"/e.jar '' C:\a\b 'say "hi"' )") ==
          std::vector<std::string>{"java", "-jar", "my dir/e.jar", "", R"(C:\a\b)", R"(say "hi")"});
}

}  // namespace
}  // namespace buddhichal
