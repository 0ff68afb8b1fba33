"""Village Green, by Peer Sylvester."""
