"""`--metrics-port`: the server's figures, for Prometheus. Imported only when asked for."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Histogram, ProcessCollector, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from game.content.measures import TICK_SECONDS
from game.net.udp import Address, UdpPort
from server.host.server import Server

_TICK_BUCKETS = (0.0005, 0.001, 0.002, 0.004, 0.008, round(TICK_SECONDS, 4), 0.033, 0.1, 0.25)


class Metrics(Collector):
    def __init__(self, server: Server, port: UdpPort) -> None:
        self.registry = CollectorRegistry()
        self._server = server
        self._port = port
        self._people = self._bots = 0
        self._tick_seconds = Histogram(
            "arcfire_tick_seconds",
            "The time that a tick took.",
            buckets=_TICK_BUCKETS,
            registry=self.registry,
        )
        self.registry.register(self)
        ProcessCollector(registry=self.registry)

    def publish(self, host: str, port_number: int) -> Address:
        """Serves HTTP on threads of its own, until the process ends."""
        http_server, _ = start_http_server(port_number, host, self.registry)
        return http_server.server_address

    def note_tick(self, seconds: float) -> None:
        players = self._server.room.players
        self._tick_seconds.observe(seconds)
        self._people = len(players.people())
        self._bots = len(players) - self._people

    def collect(self) -> Iterator[Metric]:
        """Runs on an HTTP thread, so it walks nothing that a tick may be changing."""
        players = GaugeMetricFamily("arcfire_players", "Players on the roster.", labels=["kind"])
        players.add_metric(["person"], self._people)
        players.add_metric(["bot"], self._bots)
        yield players

        traffic = CounterMetricFamily("arcfire_bytes", "UDP payload.", labels=["direction"])
        traffic.add_metric(["sent"], self._port.bytes_sent)
        traffic.add_metric(["received"], self._port.bytes_received)
        yield traffic

        drops = CounterMetricFamily("arcfire_drops", "Packets refused.", labels=["cause"])
        for cause, count in dict(self._server.gateway.dropped).items():
            drops.add_metric([cause], count)
        yield drops

        yield CounterMetricFamily(
            "arcfire_matches", "Matches begun.", self._server.room.match_number
        )
