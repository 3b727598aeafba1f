<Orders><Order><Id>1</Id></Order></Orders>
