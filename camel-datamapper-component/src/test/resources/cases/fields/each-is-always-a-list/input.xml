<Pay><Code>A</Code><Amt Ccy="EUR">1</Amt><Code>B</Code><Amt>2</Amt></Pay>
