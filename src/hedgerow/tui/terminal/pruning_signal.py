"""A signal that lets go of closed screens."""

from textual.dom import DOMNode
from textual.signal import Signal, SignalCallbackType, SignalT


class PruningSignal(Signal[SignalT]):
    """Drops its removed subscribers whenever another subscribes.

    Textual's own drops them only as it publishes, so a rare signal would keep every screen ever opened.
    """

    _subscribers: tuple[DOMNode, ...] = ()

    def subscribe(
        self, node: DOMNode, callback: SignalCallbackType[SignalT], immediate: bool = False
    ) -> None:
        for each in self._subscribers:
            if not each.is_running:
                self.unsubscribe(each)
        self._subscribers = (*(each for each in self._subscribers if each.is_running), node)
        super().subscribe(node, callback, immediate)
