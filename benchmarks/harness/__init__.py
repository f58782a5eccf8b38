"""What benchmarks and tests share: real servers, clients and browsers, all on loopback."""
