<Orders><Order id="1"><Line sku="A"/></Order><Order id="2"><Line sku="B"/><Line sku="C"/></Order></Orders>
