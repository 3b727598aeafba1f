<?xml version="1.0" encoding="UTF-8"?><Payment><Id>7</Id></Payment>
