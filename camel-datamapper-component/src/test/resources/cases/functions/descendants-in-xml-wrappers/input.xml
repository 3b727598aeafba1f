<R><Order><Parts><Part id="1"><Parts><Part id="2"><Parts/></Part><Part id="3"/></Parts></Part><Part id="4"/></Parts></Order>
<Org><Unit><Name>a</Name><Org>x</Org><Unit><Name>b</Name><Unit><Name>c</Name></Unit></Unit></Unit></Org></R>
