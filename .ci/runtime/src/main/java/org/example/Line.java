package org.example;

import java.math.BigDecimal;

public record Line(String name, BigDecimal amount) {}
