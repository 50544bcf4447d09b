#pragma once

#include <map>
#include <memory>
#include <string>

#include "web/allowance.h"
#include "web/refusal.h"

namespace buddhichal::web {

struct ClientAddress {
    std::string text;
    bool is_loopback = false;
};

/// Keeps any one address from using up the server.
class Doorkeeper {
    struct Account;

public:
    /// Counts as one connection for as long as it lives. The doorkeeper must outlive it.
    class Pass {
    public:
        Pass(Doorkeeper& keeper, Account& account);
        ~Pass();
        Pass(const Pass&) = delete;
        Pass& operator=(const Pass&) = delete;

    private:
        Doorkeeper& keeper_;
        Account& account_;
    };

    Doorkeeper(int most_connections, Clock clock) : most_connections_(most_connections), clock_(clock) {}

    Objection check_connection(const ClientAddress& address);
    std::unique_ptr<Pass> pass_for(const ClientAddress& address);
    Objection count_request(const ClientAddress& address);
    Objection count_new_table(const ClientAddress& address);

    /// Drops what it knows of addresses that have nothing open or used up.
    void forget_idle();
    std::size_t known_addresses() const { return accounts_.size(); }

private:
    struct Account {
        Allowance requests;
        Allowance tables;
        int connections = 0;
    };

    Account& account_of(const ClientAddress& address);

    int most_connections_;
    Clock clock_;
    int connections_ = 0;
    std::map<std::string, Account> accounts_;
};

}  // namespace buddhichal::web
