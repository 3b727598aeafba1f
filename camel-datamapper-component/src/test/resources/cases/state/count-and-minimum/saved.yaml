Seen: 13
Newest: '2026-04-01'
