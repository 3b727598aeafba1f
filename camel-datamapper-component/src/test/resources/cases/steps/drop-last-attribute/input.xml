<Pay><Amt Ccy="EUR">12.50</Amt><Fee Ccy="EUR" Kind="bank">1</Fee></Pay>
