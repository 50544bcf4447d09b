#include "web/http/site.h"

#include <arpa/inet.h>
#include <netinet/in.h>

#include <algorithm>

#include "base/text/text.h"

namespace buddhichal::web {
namespace {

std::string without_port(std::string_view host) {
    const std::size_t colon = host.rfind(':');
    const bool has_port = colon != std::string_view::npos && std::ranges::all_of(host.substr(colon + 1), is_digit);
    return to_lower(has_port ? host.substr(0, colon) : host);
}

std::string_view without_scheme(std::string_view origin) {
    return origin.substr(origin.find("://") + 3);
}

bool is_numeric_address(const std::string& name) {
    in6_addr ignored{};
    if (name.starts_with('[') && name.ends_with(']')) {
        return inet_pton(AF_INET6, name.substr(1, name.size() - 2).c_str(), &ignored) == 1;
    }
    return inet_pton(AF_INET, name.c_str(), &ignored) == 1;
}

bool is_host_name(const std::string& name) {
    return !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == std::string::npos;
}

bool answers_to(const Site& site, const std::string& name) {
    if (name == "localhost" || name == "[::1]") return true;
    if (is_numeric_address(name) && (site.is_on_network || name.starts_with("127."))) return true;
    if (!site.public_origin.empty() && name == without_port(without_scheme(site.public_origin))) return true;
    return std::ranges::any_of(site.names, [&](const std::string& own) { return equal_ignoring_case(own, name); });
}

}  // namespace

Result<std::string> parse_origin(std::string_view url) {
    std::string origin = to_lower(trim(url));
    const bool is_secure = origin.starts_with("https://");
    if (!is_secure && !origin.starts_with("http://")) return fail("{} must start with https:// or http://", quote(url));
    if (without_scheme(origin).ends_with('/')) origin.pop_back();
    const std::string_view usual_port = is_secure ? ":443" : ":80";
    if (origin.ends_with(usual_port)) origin.erase(origin.size() - usual_port.size());

    const std::string name = without_port(without_scheme(origin));
    const std::string_view port = without_scheme(origin).substr(name.size());
    const bool has_bad_port = !port.empty() && parse_integer(port.substr(1)).value_or(65536) > 65535;
    if (has_bad_port || (!is_host_name(name) && !is_numeric_address(name))) {
        return fail("{} must be a host and perhaps a port, without a path, as in https://chess.example.org",
                    quote(url));
    }
    return origin;
}

MaybeApiError Site::check(std::string_view host, std::string_view origin) const {
    if (!answers_to(*this, without_port(host))) {
        return ApiError{codes::foreign,
                        fmt::format("This server does not answer to the Host {}. See its --public-url.", quote(host))};
    }
    if (origin.empty() || equal_ignoring_case(origin, public_origin) ||
        equal_ignoring_case(origin, fmt::format("http://{}", host))) {
        return {};
    }
    return ApiError{
        codes::foreign,
        fmt::format("A page from the Origin {} may not use this server. See its --public-url.", quote(origin))};
}

}  // namespace buddhichal::web
