<R>
  <Item><Price unit="kg">12.50<Ccy>EUR</Ccy></Price><Text>Do <term>not</term> freeze</Text></Item>
  <Item><Price unit="l">3</Price><Text><b>Never</b> freeze</Text></Item>
</R>
