<Order><Id>1</Id><Line><Amt>5</Amt></Line></Order>
