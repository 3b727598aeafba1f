<R xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"><Order><Line sku="a"/><Line sku="b"/><Line/><Fee Ccy="EUR"/><Fee Ccy="EUR">2</Fee><Tax Ccy="EUR" xsi:nil="true"/></Order></R>
