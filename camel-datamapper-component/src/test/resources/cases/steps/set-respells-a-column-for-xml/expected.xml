<?xml version="1.0" encoding="UTF-8"?>
<records xmlns="urn:orders"><record><OrderDate>2026-03-01</OrderDate></record></records>
