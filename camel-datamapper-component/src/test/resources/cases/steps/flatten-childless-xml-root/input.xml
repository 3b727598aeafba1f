<Orders day="2026-03-01"/>
