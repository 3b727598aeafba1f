<R><Item><Price unit="kg">12.50<Ccy>EUR</Ccy></Price><Text>Do <b>not</b> freeze</Text></Item></R>
