//! This computer's addresses on local networks, and which of them the players' phones are likely to reach.

use std::net::{IpAddr, Ipv4Addr};

/// What the names of the adapters of virtual machines, containers and VPNs start with, in lower case.
const VIRTUAL: [&str; 22] = [
    "br-",
    "bridge",
    "cni",
    "docker",
    "hamachi",
    "incus",
    "lxc",
    "lxd",
    "nordlynx",
    "openvpn",
    "podman",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vboxnet",
    "veth",
    "virbr",
    "virtualbox",
    "vm",
    "wg",
    "z",
];
const WIRELESS: [&str; 4] = ["wl", "wi-fi", "wifi", "en0"];

#[derive(Clone, Debug)]
pub struct Address {
    pub ip: Ipv4Addr,
    pub adapter: String,
}

/// The likeliest comes first. A public address is never among them.
pub fn of_this_computer() -> Vec<Address> {
    let adapters = if_addrs::get_if_addrs().unwrap_or_default();
    ranked(adapters.into_iter().filter_map(|adapter| match adapter.ip() {
        IpAddr::V4(ip) => Some(Address { ip, adapter: adapter.name }),
        IpAddr::V6(_) => None,
    }))
}

fn ranked(addresses: impl Iterator<Item = Address>) -> Vec<Address> {
    let mut private: Vec<Address> = addresses.filter(|address| address.ip.is_private()).collect();
    private.sort_by_key(|Address { ip, adapter }| {
        let is_any_of = |kinds: &[&str]| kinds.iter().any(|kind| adapter.to_lowercase().starts_with(kind));
        // A router is usually number 1 of its network. A computer that is has made the network itself.
        let (is_own_network, [first, ..]) = (ip.octets()[3] == 1, ip.octets());
        // Home routers hand out 192.168, and 172 is more often a container's.
        let range = [192, 10, 172].iter().position(|usual| *usual == first);
        (is_any_of(&VIRTUAL), !is_any_of(&WIRELESS), is_own_network, range)
    });
    private
}

#[cfg(test)]
mod tests {
    use super::*;

    fn likeliest(all: &[(&str, &str)]) -> Option<String> {
        let all = all.iter().map(|(adapter, ip)| Address { ip: ip.parse().unwrap(), adapter: adapter.to_string() });
        ranked(all).first().map(|address| address.adapter.clone())
    }

    #[test]
    fn the_real_network_beats_a_virtual_adapter_in_192_168() {
        for real in [("Wi-Fi", "10.0.0.23"), ("wlp2s0", "172.20.10.4"), ("en0", "10.1.1.7"), ("Ethernet", "10.0.0.9")] {
            for other in [
                ("Ethernet 2", "192.168.56.1"),
                ("vEthernet (WSL)", "192.168.208.7"),
                ("VMware Network Adapter VMnet8", "192.168.17.1"),
                ("virbr0", "192.168.122.1"),
                ("bridge100", "192.168.64.1"),
                ("tun0", "192.168.255.6"),
                ("ztklhuy3ns", "192.168.192.40"),
            ] {
                assert_eq!(likeliest(&[other, real]).unwrap(), real.0, "{other:?}");
            }
        }
    }

    #[test]
    fn a_virtual_adapter_is_better_than_none_and_a_public_address_is_never_taken() {
        assert_eq!(likeliest(&[("lo", "127.0.0.1"), ("docker0", "172.17.0.1")]).unwrap(), "docker0");
        assert_eq!(likeliest(&[("lo", "127.0.0.1"), ("wlan0", "203.0.113.9")]), None);
    }
}
