<Orders><Order id="1"/></Orders>
