<Errors/>
