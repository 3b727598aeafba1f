headers: {rate: '1.500'}
