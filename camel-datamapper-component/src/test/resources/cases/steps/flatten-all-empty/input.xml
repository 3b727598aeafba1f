<Export><Employee><Elections/></Employee></Export>
